#!/bin/sh
# Checks the course's own exercises, then grades submissions/SET for each issued set.
# One failure does not stop the rest. What was printed is left in summary.md.
status=0
: > summary.md

report() {
  title=$1
  shift
  output=$("$@" 2>&1) || status=1
  # Indented, so that nothing a student wrote is read as Markdown or as a command to the runner.
  printf '### %s\n\n%s\n\n' "$title" "$(printf '%s\n' "$output" | sed 's/^/    | /')" | tee -a summary.md
}

if [ -n "$(find exercises -name '*.y*ml' 2>/dev/null)" ]; then
  report "Exercises" find exercises -name '*.y*ml' -exec econgrader check {} +
fi
for release in releases/*/release.json; do
  name=$(basename "$(dirname "$release")")
  if [ -d "submissions/$name" ]; then
    report "$name" econgrader grade "$name" "submissions/$name"
  elif [ -d "results/$name" ]; then
    report "$name" econgrader grade "$name"
  fi
done
exit $status
