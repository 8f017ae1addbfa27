import java.time.LocalDate;
import java.util.Collections;
import org.apache.flink.api.common.typeinfo.*;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;

// Each way to build a TypeInformation by hand.
public class StatedTypes {
    public enum Side { BUY }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> Row.of(n), Types.ROW_NAMED(new String[] {"id"}, Types.LONG)).print();
        env.fromSequence(1, 9).map(n -> Row.of(n, "a"), new RowTypeInfo(BasicTypeInfo.LONG_TYPE_INFO, Types.STRING)).print();
        env.fromSequence(1, 9).map(n -> new String[0], Types.OBJECT_ARRAY(Types.STRING)).print();
        env.fromSequence(1, 9).map(n -> new Long[0], Types.OBJECT_ARRAY(Types.LONG)).print();
        env.fromSequence(1, 9).map(n -> new byte[0], PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO).print();
        env.fromSequence(1, 9).map(n -> Collections.singletonMap(n, Side.BUY), Types.MAP(Types.LONG, Types.ENUM(Side.class))).print();
        env.fromSequence(1, 9).map(n -> n, Types.GENERIC(Long.class)).print();
        env.fromSequence(1, 9).map(n -> LocalDate.now(), Types.LOCAL_DATE).print();
        env.fromElements(Row.of(1, "a")).print();
        env.execute();
    }
}
