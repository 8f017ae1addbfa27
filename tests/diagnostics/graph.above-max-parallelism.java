// A chain's parallelism is above its max parallelism. The client accepts the job, and the cluster
// refuses it. Raise the one or lower the other.
env.fromSequence(1, 9).setParallelism(8).setMaxParallelism(2).print();
