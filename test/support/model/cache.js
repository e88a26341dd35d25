import { createHash } from 'node:crypto';

export const tokensOf = (text) => Math.ceil(Buffer.byteLength(text) / 4);

/**
 * A vendor's prompt cache. A request reads from it only if, when it arrived, a request with the
 * same model, tools, schema, system text and parts up to the breakpoint had begun its reply.
 */
export function createCache() {
  const warm = new Set();
  return {
    /** Returns the function to call when the reply begins, which gives the input's usage. */
    lookUp(request, caching) {
      const size = tokensOf(request.cacheable ?? '');
      request.prefix =
        request.cacheable &&
        createHash('sha256')
          .update(`${request.format}\n${request.model}\n${request.cacheable}`)
          .digest('hex');
      const cached = caching !== null && size >= caching.minimum;
      const hit = cached && warm.has(request.prefix);
      return () => {
        if (cached) warm.add(request.prefix);
        const cacheRead = hit ? size : 0;
        const cacheWrite = cached && !hit && caching.billsWrites ? size : 0;
        return { input: request.tokens - cacheRead - cacheWrite, cacheRead, cacheWrite };
      };
    },
  };
}
