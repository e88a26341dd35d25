/** No verdict can be delivered. The message is for the user: it names the cause and the remedy. */
export class CouldNotRun extends Error {
  override name = 'CouldNotRun';
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}
