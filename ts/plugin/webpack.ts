import type { Report } from '../register/report.ts';
import { queryFor, RUNTIME_PATH, sourceOf } from './redirect.ts';

// What this uses of webpack 5.

interface Hook<Argument> {
  tap(options: string | { name: string; stage: number }, listener: (argument: Argument) => unknown): void;
}

interface Resolved {
  request: string;
  contextInfo: { issuer: string | null };
  createData: { resource: string; request: string };
}

interface LoaderContext {
  resource: string;
  resourcePath: string;
  addDependency(path: string): void;
}

interface Compiler {
  hooks: { normalModuleFactory: Hook<{ hooks: { afterResolve: Hook<Resolved> } }>; compilation: Hook<object> };
  webpack: {
    NormalModule: {
      getCompilationHooks(compilation: object): { readResource: { for(scheme: undefined): Hook<LoaderContext> } };
    };
  };
}

const name = 'curvelane';

function readStandIn(loader: LoaderContext): string | undefined {
  const source = sourceOf(loader.resource);
  // webpack's cache must drop it when either package changes.
  if (source) for (const path of [loader.resourcePath, RUNTIME_PATH]) loader.addDependency(path);
  return source;
}

export function forWebpack(report: Report): { apply(compiler: Compiler): void } {
  function redirect({ request, contextInfo, createData }: Resolved): void {
    const query = queryFor(createData.resource, request, contextInfo.issuer ?? '', report);
    if (!query) return;
    createData.resource += query;
    createData.request += query;
  }

  return {
    apply({ hooks, webpack }) {
      hooks.normalModuleFactory.tap(name, (factory) => factory.hooks.afterResolve.tap(name, redirect));
      hooks.compilation.tap(name, (compilation) => {
        const { readResource } = webpack.NormalModule.getCompilationHooks(compilation);
        // Before the hook that reads files.
        readResource.for(undefined).tap({ name, stage: -1 }, readStandIn);
      });
    },
  };
}
