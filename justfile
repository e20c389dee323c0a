set positional-arguments

[private]
default:
    @{{ quote(just_executable()) }} --list --unsorted

# Judge everything, or one problem: [<problem> [<case>]] [--debug]
test *args:
    @cargo xtask test "$@"

# Print the judged single-file submission: <problem> [--force]
bundle *args:
    @cargo xtask bundle "$@"

# Put that submission on the clipboard: <problem> [--force]
copy *args:
    @cargo xtask copy "$@"
