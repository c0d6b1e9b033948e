// Runs each line of its input as SQL, with any parameters after tabs, and prints the outcome.
const { createInterface } = require("node:readline");
const { Client } = require("pg");

async function main() {
  const client = new Client(process.argv[2]);
  // The query that is under way reports a cut connection.
  client.on("error", () => {});
  await client.connect();
  for await (const line of createInterface({ input: process.stdin })) {
    const [text, ...values] = line.split("\t");
    console.log(
      await client.query(text, values).then(
        () => "ok",
        (error) => error.code ?? "cut",
      ),
    );
  }
  await client.end();
}

main();
