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

# Create a problem: <name>
new *args:
    @cargo xtask new "$@"

# Store pasted cases: <problem> [--input <file>] [--output <file>]
[no-cd]
add *args:
    @cargo xtask add "$@"

# Receive problems from Competitive Companion: [--port <port>]
listen *args:
    @cargo xtask listen "$@"

# Hunt for a counterexample with the brute force: <problem> [--seconds <n>] [--cases <n>]
stress *args:
    @cargo xtask stress "$@"

# Time the submissions and the library against their peers: [<group>...] [--check]
bench *args:
    @cargo xtask bench "$@"
