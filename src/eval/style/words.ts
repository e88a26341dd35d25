const FENCE = /^[\s>]*(`{3,}|~{3,})(.*)$/s;
const LEADING_MARK = /^\s*(?:nit:|super nit:|\(not blocking\))/i;

/** The words that a reader must get through. Folded text counts: it is still there to be read. */
export function countWords(comment: string): number {
  return withoutFences(comment).replace(LEADING_MARK, '').split(/\s+/).filter(Boolean).length;
}

export const countFolds = (comment: string): number =>
  withoutFences(comment).match(/<details\b/gi)?.length ?? 0;

function withoutFences(text: string): string {
  const prose: string[] = [];
  let open: string | null = null;
  for (const line of text.split('\n')) {
    const [, fence = '', rest = ''] = FENCE.exec(line) ?? [];
    if (open !== null) {
      if (fence.startsWith(open) && rest.trim() === '') open = null;
    } else if (fence.startsWith('~') || (fence !== '' && !rest.includes('`'))) {
      open = fence;
    } else {
      prose.push(line);
    }
  }
  return prose.join('\n');
}
