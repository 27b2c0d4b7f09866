import type { VNode } from 'preact';
import { Panel, Verdict } from '../ui/page.tsx';
import type { Features } from './engine.ts';
import type { Result } from './worker.ts';

const FEATURES: Record<keyof Features, string> = {
  webAssembly: 'WebAssembly',
  simd: 'SIMD',
  relaxedSimd: 'relaxed SIMD',
  fusedMultiplyAdd: 'fused multiply-add',
  wideArithmetic: 'wide arithmetic',
};

/** Which back end this browser gets, and why. */
export function Backend({ result }: { result: Result }): VNode {
  const { backend, features } = result;
  return (
    <Panel
      title={backend ? `This browser gets the ${backend} back end` : 'This browser gets no WebAssembly back end'}
      note={backend ? accountOf(result, backend) : "WebAssembly is switched off here, so only 'curvelane/js' can run."}
    >
      <div class="checks">
        {(Object.keys(FEATURES) as (keyof Features)[]).map((feature) => (
          <Verdict key={feature} good={features[feature]}>
            {features[feature] ? 'Has' : 'No'} {FEATURES[feature]}
          </Verdict>
        ))}
      </div>
    </Panel>
  );
}

function accountOf({ subject, defaults, features }: Result, backend: string): string {
  const reasons: Record<string, string> = {
    fma: reasonForFma(features),
    wide: `The wide back end needs the 128-bit products of wide arithmetic, which this browser ${features.wideArithmetic ? 'has' : 'lacks'}.`,
    hybrid: 'The hybrid back end runs on any WebAssembly engine.',
  };
  const tried = defaults.slice(0, defaults.indexOf(backend) + 1);
  const rule = `curvelane times nothing: for ${subject} it tries ${defaults.join(', then ')}, and takes the first that runs correctly.`;
  return [rule, ...tried.map((name) => reasons[name])].join(' ');
}

function reasonForFma({ simd, relaxedSimd, fusedMultiplyAdd }: Features): string {
  if (fusedMultiplyAdd)
    return 'The multiply-add here rounds only once, which fma needs to get both halves of an exact product.';
  if (relaxedSimd)
    return 'The multiply-add here rounds twice, which would give wrong keys, so curvelane leaves fma aside.';
  return `The fma back end needs relaxed SIMD, and this browser has ${simd ? 'only plain' : 'no'} SIMD.`;
}
