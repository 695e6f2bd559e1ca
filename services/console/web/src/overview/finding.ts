import type { Tone } from '../parts/badge.tsx';

/** One line at the top of the overview. */
export interface Finding {
  /** For one whose words change as time passes, so that its link keeps the focus. */
  key?: string;
  tone: Tone;
  headline: string;
  detail: string;
  link?: { href: string; text: string };
}
