# Does what DESK_SCRIPT does, in a tenth of the time that Node takes to start. $1 is the desk's URL.
LC_ALL=C
request=$(command -p cat)
exec 3<> "/dev/tcp/127.0.0.1/${1##*:}"
printf 'POST /fields HTTP/1.0\r\nContent-Length: %s\r\n\r\n%s' "${#request}" "$request" >&3
for field in headers code errors; do IFS= read -r -d '' "$field" <&3 || exit 1; done
printf %s "$errors" >&2
command -p cat <&3
exit "$code"
