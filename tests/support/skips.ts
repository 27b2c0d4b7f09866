/** A reporter that ends a run with the reason for each test that skipped itself. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const counts = new Map();
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      const { note } = test.result();
      if (note) counts.set(note, (counts.get(note) ?? 0) + 1);
    }
    for (const [note, count] of counts) console.log(`Skipped ${count}: ${note}`);
  }
}
