set positional-arguments

# Each recipe runs `cargo xtask <recipe> <arguments>`. Windows has no `sh`, so there cargo itself is
# the shell: just hands it the line, the recipe's name and the arguments.
set windows-shell := ["cargo"]

# In a problem's folder, the commands default to that problem.
export XTASK_INVOKED_IN := invocation_directory_native()

xtask := if os_family() == "windows" { "xtask" } else { 'cargo xtask "$0" "$@"' }

[private, unix]
default:
    @{{ quote(just_executable()) }} --list --unsorted

[private, windows]
default:
    #!cmd.exe /c
    @just --list --unsorted

# Judge all problems, or one: [<problem> [<case>]] [--debug]
[no-exit-message]
test *args:
    @{{ xtask }}

# Judge whichever problem is saved, and get it ready to copy: [--listen]
[no-exit-message]
watch *args:
    @{{ xtask }}

# Print the judged single-file submission: [<problem>] [--force]
[no-exit-message]
bundle *args:
    @{{ xtask }}

# Put that submission on the clipboard, then try the largest inputs: [<problem>] [--force]
[no-exit-message]
copy *args:
    @{{ xtask }}

# Create a problem, or give one a helper: <name> [--interactive] [--checker]
[no-exit-message]
new *args:
    @{{ xtask }}

# Store pasted cases: <problem> [--input <file>] [--output <file>]
[no-cd, no-exit-message]
add *args:
    @{{ xtask }}

# Store the output as the answer of cases that have none: <problem> [<case>] [--brute]
[no-exit-message]
accept *args:
    @{{ xtask }}

# Receive problems from Competitive Companion: [--port <port>]
[no-exit-message]
listen *args:
    @{{ xtask }}

# Hunt for an input that the solution fails on: <problem> [--largest | --seconds <n>]
[no-exit-message]
stress *args:
    @{{ xtask }}

# Draw the searches that a solution makes on a case, or on stdin: <problem> [<case>]
[no-exit-message]
show *args:
    @{{ xtask }}

# Time the submissions and the library against their peers: [<group>...] [--check]
[no-exit-message]
bench *args:
    @{{ xtask }}
