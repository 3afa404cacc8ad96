"""Lays files out as they are installed."""

_TreeInfo = provider(doc = "A tree's files.", fields = {"sources": "File for each path in the tree."})

def _tree_impl(ctx):
    sources = dict(ctx.attr.base[_TreeInfo].sources) if ctx.attr.base else {}
    for target, folder in ctx.attr.files.items():
        for source in target.files.to_list():
            sources[folder + source.basename] = source
    outputs = []
    for path, source in sources.items():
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
    manifest = ctx.actions.declare_file(ctx.label.name + ".files")
    ctx.actions.write(manifest, "".join([path + "\n" for path in sources]))
    return [
        DefaultInfo(files = depset(outputs + [manifest]), runfiles = ctx.runfiles(outputs)),
        _TreeInfo(sources = sources),
    ]

tree = rule(
    doc = "Copies `base` and each target's files to NAME/FOLDER/, and lists them in NAME.files.",
    implementation = _tree_impl,
    attrs = {
        "base": attr.label(providers = [_TreeInfo]),
        "files": attr.label_keyed_string_dict(allow_files = True),
    },
)
