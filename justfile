set positional-arguments

[private]
default:
    @{{ quote(just_executable()) }} --list --unsorted

# Judge everything, or one problem: [<problem> [<case>]] [--debug]
test *args:
    @cargo xtask test "$@"
