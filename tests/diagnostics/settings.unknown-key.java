// A configuration key is nearly one that changes the graph, or has another name in this release.
// options: --set pipeline.operator-chainning=false
env.fromSequence(1, 9).print();
