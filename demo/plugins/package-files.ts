import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { manualFiles } from './manual.ts';
import { packTarball, TARBALL } from './tarball.ts';

export const MANUAL_TEMPLATE = 'manual/index.html';

/** Adds the manual and the tarball to the built site, and to the development server. */
export function packageFiles(): Plugin {
  return {
    name: 'package-files',
    // By then, Vite has put the built style sheet into the template.
    enforce: 'post',
    generateBundle(_, bundle) {
      const template = bundle[MANUAL_TEMPLATE];
      if (template?.type !== 'asset') throw new Error(`${MANUAL_TEMPLATE} was not built`);
      for (const [name, source] of manualFiles(String(template.source))) {
        const fileName = `manual/${name}`;
        if (fileName === MANUAL_TEMPLATE) template.source = source;
        else this.emitFile({ type: 'asset', fileName, source });
      }
      this.emitFile({ type: 'asset', fileName: TARBALL, source: packTarball() });
    },
    configureServer({ middlewares, config }) {
      middlewares.use(`/${TARBALL}`, (_, response) => response.end(packTarball()));
      middlewares.use('/manual', (request, response, next) => {
        const template = readFileSync(`${config.root}/${MANUAL_TEMPLATE}`, 'utf8');
        const file = manualFiles(template).get(request.url?.slice(1) || 'index.html');
        if (file === undefined) return next();
        if (typeof file === 'string') response.setHeader('Content-Type', 'text/html');
        response.end(file);
      });
    },
  };
}
