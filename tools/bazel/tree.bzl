"""Lays files out as they are installed."""

_TreeInfo = provider(
    doc = "A tree's files.",
    fields = {
        "copies": "The copy at each path in the tree.",
        "sources": "The original of each path in the tree.",
    },
)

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
        _TreeInfo(copies = dict(zip(sources.keys(), outputs)), sources = sources),
    ]

tree = rule(
    doc = "Copies `base` and each target's files to NAME/FOLDER/, and lists them in NAME.files.",
    implementation = _tree_impl,
    attrs = {
        "base": attr.label(providers = [_TreeInfo]),
        "files": attr.label_keyed_string_dict(allow_files = True),
    },
)

_MEMBER_ATTRIBUTES = {
    "path": attr.string(mandatory = True),
    "tree": attr.label(mandatory = True, providers = [_TreeInfo]),
}

def _member(ctx):
    return ctx.attr.tree[_TreeInfo].copies[ctx.attr.path]

def _tree_file_impl(ctx):
    return [DefaultInfo(files = depset([_member(ctx)]))]

tree_file = rule(
    doc = "The file at `path` in `tree`.",
    implementation = _tree_file_impl,
    attrs = _MEMBER_ATTRIBUTES,
)

def _tree_program_impl(ctx):
    link = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.symlink(output = link, target_file = _member(ctx), is_executable = True)
    return [DefaultInfo(executable = link, runfiles = ctx.attr.tree[DefaultInfo].default_runfiles)]

tree_program = rule(
    doc = "Runs the program at `path` in `tree`, with the rest of the tree around it.",
    implementation = _tree_program_impl,
    attrs = _MEMBER_ATTRIBUTES,
    executable = True,
)
