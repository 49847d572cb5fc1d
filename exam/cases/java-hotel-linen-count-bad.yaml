kind: seeded
language: java
twin: java-hotel-linen-count-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/hotel/service/HousekeepingService.java
    lines: [29, 29]
    rubric: efficiency
    blocking: false
    summary: "findByNumber makes one query per room although findAllByNumbers loads them in one."
    keywords: ["findByNumber", "findAllByNumbers", "query"]
before:
  src/main/java/hotel/data/Room.java: |
    package hotel.data;

    public record Room(int number, int beds, String attendant, boolean clean) {}
  src/main/java/hotel/data/RoomRepository.java: |
    package hotel.data;

    import java.util.List;

    /** Each method is one database query. */
    public interface RoomRepository {
        Room findByNumber(int number);

        List<Room> findAllByNumbers(List<Integer> numbers);

        List<Room> findDirty();

        void setClean(int number, boolean clean);
    }
  src/main/java/hotel/service/HousekeepingService.java: |
    package hotel.service;

    import hotel.data.Room;
    import hotel.data.RoomRepository;
    import java.util.List;

    public class HousekeepingService {
        private final RoomRepository rooms;

        public HousekeepingService(RoomRepository rooms) {
            this.rooms = rooms;
        }

        public List<Integer> dirtyRooms() {
            return rooms.findDirty().stream().map(Room::number).toList();
        }

        public void markClean(int number) {
            rooms.setClean(number, true);
        }

        public void markDirty(int number) {
            rooms.setClean(number, false);
        }
    }
after:
  src/main/java/hotel/service/HousekeepingService.java: |
    package hotel.service;

    import hotel.data.Room;
    import hotel.data.RoomRepository;
    import java.util.List;

    public class HousekeepingService {
        private final RoomRepository rooms;

        public HousekeepingService(RoomRepository rooms) {
            this.rooms = rooms;
        }

        public List<Integer> dirtyRooms() {
            return rooms.findDirty().stream().map(Room::number).toList();
        }

        public void markClean(int number) {
            rooms.setClean(number, true);
        }

        public void markDirty(int number) {
            rooms.setClean(number, false);
        }

        public int sheetsNeeded(List<Integer> departures) {
            int sheets = 0;
            for (int number : departures) {
                Room room = rooms.findByNumber(number);
                sheets += room.beds() * 2;
            }
            return sheets;
        }
    }
