// Loaded before a page's own script, so that a failure is reported at once instead of as a timeout.
const fail = (problem) => fetch('/failure', { method: 'POST', body: String(problem) });
addEventListener('error', (event) => fail(event.message ?? `${event.target.src} did not load`), true);
addEventListener('unhandledrejection', ({ reason }) => fail(reason));

// WebKit raises no event when a module script fails after a top-level await, so the page is imported from here.
const page = document.currentScript?.dataset.page;
if (page) import(page).catch(fail);
