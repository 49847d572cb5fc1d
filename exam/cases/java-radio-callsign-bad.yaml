kind: seeded
language: java
twin: java-radio-callsign-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/discarded-result]
defects:
  - path: src/radio/CallSign.java
    lines: [7, 7]
    rubric: correctness
    summary: "The result of toUpperCase is discarded, so the call sign keeps its case."
    keywords: ["discarded", "immutable", "assigned"]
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
            sign.toUpperCase();
            return sign;
        }
    }
