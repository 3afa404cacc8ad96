exports_files(["generate.py"])
