// An answer names no assumption of this analysis. Its ID may be mistyped, or its line may have moved.
// options: --assume arg:topik=orders
env.fromSequence(1, 9).name(ParameterTool.fromArgs(args).get("topic", "clicks")).print();
