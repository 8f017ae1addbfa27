// The job has no DataStream part, so only Flink's planner knows its operators.
StreamTableEnvironment tables = StreamTableEnvironment.create(env);
tables.executeSql("INSERT INTO totals SELECT item, SUM(price) FROM orders GROUP BY item");
