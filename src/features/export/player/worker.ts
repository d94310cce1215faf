// The searches of a page. Its own script runs again as the worker.

import { answerLonger, answerStep } from "../../analyze/run.ts";
import { answerHint, askWorker } from "../../solve/run.ts";
import { SCRIPT_ID } from "../page.ts";

const JOBS = { hint: answerHint, verdict: answerStep, longer: answerLonger };
type Jobs = typeof JOBS;

export function serveJobs(): void {
  onmessage = ({ data }: MessageEvent<{ job: keyof Jobs; request: never }>) =>
    postMessage(JOBS[data.job](data.request));
}

/** Gives nothing once `signal` is aborted. It fails on a site that forbids workers. */
export async function ask<Job extends keyof Jobs>(
  job: Job,
  request: Parameters<Jobs[Job]>[0],
  signal: AbortSignal,
): Promise<ReturnType<Jobs[Job]> | undefined> {
  const script = document.getElementById(SCRIPT_ID)?.textContent ?? "";
  const reply = await askWorker<ReturnType<Jobs[Job]>>(script, { job, request }, signal);
  return signal.aborted ? undefined : reply;
}
