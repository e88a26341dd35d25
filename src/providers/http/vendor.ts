import type { Call, Model, VendorOptions } from './sdk.js';

/** All that differs between vendors. */
export interface Vendor {
  /** Made for each request, since each has a `fetch` of its own. */
  model(fetch: typeof globalThis.fetch): Model;
  /**
   * When the vendor can enforce the answer's schema. Unless that is `always`, the schema also
   * stands in the shared text.
   */
  enforcesSchema: 'always' | 'without-tools' | 'never';
  /** Marks the end of what the vendor should cache. */
  breakpoint?: VendorOptions;
  /** Adds the vendor's own options to a request. `prefix` is a hash of the shared text. */
  prepare?(call: Call, prefix: string): Call;
  /** Any server may be behind it: one that lacks a feature, or drops input without a word. */
  unknownServer?: true;
}
