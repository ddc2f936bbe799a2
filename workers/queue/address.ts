import { InputError } from '../../engine/core/errors.js';

const DEFAULT_PORT = 6379;
const PASSWORD_VARIABLE = 'KESSEL_QUEUE_PASSWORD';

export interface QueueAddress {
  /** The URL without its user and password: the only form that may be shown or stored. */
  readonly label: string;
  readonly host: string;
  readonly port: number;
  readonly database: number;
  readonly isSecure: boolean;
  readonly username?: string;
  readonly password?: string;
}

/** Reads a Redis URL. No message quotes it, because a password cannot be told apart in a malformed one. */
export function parseAddress(text: string): QueueAddress {
  if (!/^rediss?:\/\//i.test(text.trim())) throw malformed('it must begin with redis:// or rediss://');
  if (!URL.canParse(text)) throw malformed('its host or port cannot be read');
  const url = new URL(text);
  if (url.hostname === '') throw malformed('it has no host');
  if (url.search !== '' || url.hash !== '') throw malformed('it takes nothing after a ? or #');
  if (!/^(\/\d*)?$/.test(url.pathname)) throw malformed('only a database number may follow the port');
  return {
    label: `${url.protocol}//${url.host}${url.pathname}`,
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: url.port === '' ? DEFAULT_PORT : Number(url.port),
    database: Number(url.pathname.slice(1)),
    isSecure: url.protocol === 'rediss:',
    username: unescaped(url.username) || undefined,
    password: unescaped(url.password) || process.env[PASSWORD_VARIABLE] || undefined,
  };
}

/** Takes the user and password out of a Redis URL in the text. */
export function withoutPassword(text: string): string {
  return text.replace(/(rediss?:\/\/).*@/is, '$1');
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw malformed('it has a % that is not followed by a character code');
  }
}

function malformed(cause: string): InputError {
  return new InputError(
    `The queue's URL is not valid: ${cause}. Write redis://HOST:6379, or rediss://USER:PASSWORD@HOST:PORT/DATABASE ` +
      'for TLS. In a password, write / as %2F, ? as %3F, # as %23 and % as %25.',
  );
}
