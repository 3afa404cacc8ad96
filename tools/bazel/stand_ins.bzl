"""Local stand-ins for the repositories that Bazel would otherwise download."""

def _native_rules(names):
    return "".join(["def %s(**kwargs):\n    native.%s(**kwargs)\n" % (n, n) for n in names])

_CC_RULES = ["cc_binary", "cc_import", "cc_library", "cc_test", "cc_toolchain", "cc_toolchain_suite"]
_JAVA_RULES = ["java_binary", "java_import", "java_library", "java_runtime", "java_toolchain"]
_PYTHON_RULES = ["py_binary", "py_library", "py_runtime", "py_test"]

_FILES = {
    "bazel_skylib": {
        "bzl_library.bzl": "def bzl_library(name, **_):\n    native.filegroup(name = name)\n",
    },
    "remote_coverage_tools": {
        "BUILD": "\n".join([
            "genrule(name = %r, outs = [%r], cmd = 'touch $@', executable = True, visibility = [%r])" %
            (name, name + ".sh", "//visibility:public")
            for name in ["coverage_report_generator", "lcov_merger"]
        ]),
    },
    "rules_cc": {
        "cc/BUILD": "",
        "cc/builtins.bzl": "info = CcInfo\ncommon = cc_common\n",
        "cc/defs.bzl": "load(':builtins.bzl', 'common', 'info')\nCcInfo = info\ncc_common = common\n" +
                       _native_rules(_CC_RULES),
    },
    "rules_java": {"java/BUILD": "", "java/defs.bzl": _native_rules(_JAVA_RULES)},
    "rules_python": {
        "python/BUILD": "",
        "python/defs.bzl": _native_rules(_PYTHON_RULES) +
                           "def py_runtime_pair(name, **_):\n    native.filegroup(name = name)\n",
    },
}

def _stand_in_impl(ctx):
    for path, content in ctx.attr.files.items():
        ctx.file(path, content)
    if "BUILD" not in ctx.attr.files:
        ctx.file("BUILD", "")

_stand_in = repository_rule(implementation = _stand_in_impl, attrs = {"files": attr.string_dict()})

# buildifier: disable=unnamed-macro
def offline_stand_ins():
    """Declares every stand-in, so that a WORKSPACE build needs no network."""
    for name, files in _FILES.items():
        _stand_in(name = name, files = files)
