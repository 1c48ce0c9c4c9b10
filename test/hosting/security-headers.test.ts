import { expect, test } from 'vitest';
import {
  POLICY,
  SANDBOX_POLICY,
  secured,
  SECURITY_HEADERS,
} from '../../src/hosting/security-headers';

const OURS = SECURITY_HEADERS[POLICY];
const HOSTS = 'default-src *';

test.each([
  ['index.html', undefined, OURS],
  ['index.html', OURS, OURS],
  ['index.html', HOSTS, `${HOSTS}, ${OURS}`],
  ['assets/python-sandbox-1a.js', HOSTS, SANDBOX_POLICY],
])("case %#: %s gets our policy, whatever the host's", (path, sent, expected) => {
  const response = new Response('', { headers: sent ? { [POLICY]: sent } : {} });
  expect(secured(response, path).headers.get(POLICY)).toBe(expected);
});
