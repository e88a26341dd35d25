/** YAML or JSON in UTF-8, or in the UTF-16 that Notepad and PowerShell write. */
export const textOf = (bytes: Buffer): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

// As in the YAML specification: the first character is a byte order mark, or else ASCII.
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return 'utf-8';
}
