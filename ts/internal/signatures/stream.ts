/** A message in pieces. Between them its hash waits here, so the module keeps nothing and may even be replaced. */
import { OPTION_PREHASHED } from '../../generated/constants.gen.ts';
import { type Bytes, lengthOf } from '../bytes.ts';
import { CurvelaneError } from '../errors.ts';
import { checkMessage, PLAIN_SETTINGS, type Settings } from './rules.ts';
import { Absorbed, type Message, type RunTask, type SignatureExports, type Task } from './task.ts';

const LONGEST_DIGEST = 64;

export class Pieces {
  private readonly run: RunTask<SignatureExports>;
  private readonly settings: Settings;
  /** The state of the hash, or the pieces themselves if they make up a digest. It is gone once the stream has finished. */
  private soFar: Bytes | undefined;

  /** `describe` puts into the task whatever the scheme hashes before the message. */
  constructor(run: RunTask<SignatureExports>, settings: Settings, describe: (task: Task) => void) {
    this.run = run;
    this.settings = settings;
    this.soFar = this.isDigest
      ? new Uint8Array(0)
      : run((task) => {
          describe(task);
          task.scheme.begin();
          return task.soFar.slice();
        });
  }

  add(piece: Uint8Array): void {
    const before = this.current();
    checkMessage(piece, 'piece', PLAIN_SETTINGS);
    this.soFar = this.isDigest
      ? joined(before, piece)
      : this.run((task) => {
          task.soFar.set(before);
          task.withMessage(piece, task.exports.absorb_piece);
          return task.soFar.slice();
        });
    before.fill(0);
  }

  /** Passes the message on, and ends the stream unless that throws. */
  finish<Result>(use: (message: Message) => Result): Result {
    const soFar = this.current();
    const result = use(this.isDigest ? soFar : new Absorbed(soFar));
    soFar.fill(0);
    this.soFar = undefined;
    return result;
  }

  private get isDigest(): boolean {
    return (this.settings.bits & OPTION_PREHASHED) !== 0;
  }

  private current(): Bytes {
    if (this.soFar) return this.soFar;
    throw new CurvelaneError('INVALID_PARAMETER', 'this stream has finished: open a new one for each message');
  }
}

function joined(start: Bytes, piece: Uint8Array): Bytes {
  const length = start.length + lengthOf(piece);
  if (length > LONGEST_DIGEST) {
    const fault = `with prehashed the pieces must make a digest, of at most ${LONGEST_DIGEST} bytes`;
    throw new CurvelaneError('INVALID_LENGTH', `${fault}: drop the option, and the stream hashes them`);
  }
  const whole = new Uint8Array(length);
  whole.set(start);
  whole.set(piece, start.length);
  return whole;
}
