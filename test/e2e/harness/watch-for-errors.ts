import type { BrowserContext } from 'playwright-core';

const REPORT_VIOLATIONS = `addEventListener('securitypolicyviolation', (event) => {
  console.error('Policy violation: ' + event.effectiveDirective + ' ' + event.blockedURI);
})`;

/** A list that grows with each console error, uncaught exception and policy violation. */
export async function watchForErrors(context: BrowserContext): Promise<string[]> {
  const errors: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (event) => errors.push(String(event.error())));
  await context.addInitScript(REPORT_VIOLATIONS);
  context.on('page', (page) => {
    // The worker may already have ended.
    page.on('worker', (worker) => void worker.evaluate(REPORT_VIOLATIONS).catch(() => {}));
  });
  return errors;
}
