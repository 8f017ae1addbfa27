// The text is not valid Java at this place. Joblens reads on, draws what it could read, and marks
// the job uncertain.
env.fromSequence(1, 9)
    .map(n -> n # 2)
    .print();
