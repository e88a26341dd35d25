type Find = (name: string) => unknown;

let find: Find = () => null;

/** This layer reads no files, so an entry point lends it the validators that the bundle ships. */
export function lendPrecompiled(given: Find): void {
  find = given;
}

export const precompiled: Find = (name) => find(name);
