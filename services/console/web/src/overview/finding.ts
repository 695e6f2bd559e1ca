import type { Tone } from '../parts/badge.tsx';

/** One line at the top of the overview. */
export interface Finding {
  tone: Tone;
  headline: string;
  detail: string;
  link?: { href: string; text: string };
}
