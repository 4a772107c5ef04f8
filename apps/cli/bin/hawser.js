#!/usr/bin/env node
// This file runs on any Node, so that one which is too old gets a clear message and not a syntax error.
if (parseInt(process.versions.node) >= 26) await import("../dist/main.js");
else {
  console.error(`hawser needs Node 26 or later, and this is ${process.versions.node}. Upgrade Node.`);
  process.exitCode = 1;
}
