// A token, most often a semicolon, is missing. Joblens reads on as if it were there.
DataStream<Long> numbers = env.fromSequence(1, 9)
DataStream<Long> doubled = numbers.map(n -> n * 2);
