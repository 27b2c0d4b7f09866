import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** What an app pays for one import, of one or more names: esbuild, minified, gzip -9. Also lists the files that reach the bundle. */
export async function bundle(
  name: string,
  specifier: string,
  conditions: string[] = [],
): Promise<{ gzipped: number; files: string[] }> {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `import { ${name} } from '${specifier}'; console.log(${name});`,
      resolveDir: fileURLToPath(new URL('..', import.meta.url)),
    },
    conditions,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return {
    gzipped: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  };
}

/** The curves whose modules are in these files of dist/, once for each such file. */
export function curvesIn(files: readonly string[]): string[] {
  return files.flatMap((file) => file.match(/shared\/curve-(\w+)\.js$/)?.[1] ?? []);
}
