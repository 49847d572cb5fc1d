kind: clean
language: java
twin: java-radio-callsign-bad
split: report
labelledBy: model
before:
  src/radio/CallSign.java: |
    package radio;

    public class CallSign {
        static final int LONGEST = 7;
    }
after:
  src/radio/CallSign.java: |
    package radio;

    public class CallSign {
        static final int LONGEST = 7;

        static String tidy(String sign) {
            sign = sign.toUpperCase();
            return sign;
        }
    }
