/** Code that did not arrive, which says nothing on whether it could run. */
export class DownloadError extends Error {}

export async function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch {
    throw new DownloadError('The code did not download. Check your connection, and run again.');
  }
}
