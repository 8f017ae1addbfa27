// The program's own code throws before or after it runs a job. It is an error if that keeps a job
// from running whatever the input is, and a warning otherwise.
int shards = 0;
env.fromSequence(1, 9).print().setParallelism(8 / shards);
env.execute();
