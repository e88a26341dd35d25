#!/bin/sh
# A fake agent CLI: its Nth start prints the run in the folder N, and notes there how it was started.
number=0
while [ -d "${0%/*}/$number/seen" ]; do number=$((number + 1)); done
run=${0%/*}/$number
seen=$run/seen
given=$PATH
PATH=/usr/bin:/bin

mkdir "$seen"
cat > "$seen/stdin"
printf '%s\n' "$@" > "$seen/args"
printf %s "$PWD" > "$seen/cwd"
env PATH="$given" /usr/bin/env > "$seen/env"
ls -A "$HOME" > "$seen/home"
diff=$(sed -n 's/^The diff is the file \([^ ]*\).*/\1/p' "$seen/stdin")
printf %s "$diff" > "$seen/diffPath"
if [ "$diff" ]; then cp "$diff" "$seen/diff"; fi
if [ "$CODEX_HOME" ]; then cp "$CODEX_HOME/config.toml" "$seen/config"; fi

for argument; do
  if [ "$previous" = --usage-output-file ] && [ -f "$run/usage" ]; then cp "$run/usage" "$argument"; fi
  previous=$argument
done
sed "s|[$]DIFF|$diff|g" "$run/stdout"
cat "$run/stderr" >&2
code=$(cat "$run/code")
# The real one was still running when it was ended.
if [ "$code" = null ]; then exec sleep 300; fi
exit "$code"
