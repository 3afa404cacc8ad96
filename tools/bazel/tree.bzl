"""Lays files out as they are installed."""

def _tree_impl(ctx):
    outputs = []
    for target, destination in ctx.attr.files.items():
        for source in target.files.to_list():
            path = destination + source.basename if destination.endswith("/") else destination
            output = ctx.actions.declare_file("%s/%s" % (ctx.label.name, path))

            # A copy, not a link: the library finds its neighbours from its real path.
            ctx.actions.run_shell(
                inputs = [source],
                outputs = [output],
                arguments = [source.path, output.path],
                command = 'cp -L "$1" "$2"',
                mnemonic = "Install",
            )
            outputs.append(output)
    return [DefaultInfo(files = depset(outputs), runfiles = ctx.runfiles(outputs))]

tree = rule(
    doc = "Copies each target's files to NAME/DESTINATION; a destination that ends in / is a folder.",
    implementation = _tree_impl,
    attrs = {"files": attr.label_keyed_string_dict(allow_files = True)},
)
