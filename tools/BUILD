exports_files(["hpl"])
