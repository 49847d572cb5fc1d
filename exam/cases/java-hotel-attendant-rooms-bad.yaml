kind: seeded
language: java
twin: java-hotel-attendant-rooms-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/hotel/service/HousekeepingService.java
    lines: [28, 28]
    rubric: correctness
    blocking: true
    summary: "The names are compared with ==, which tests identity, so a name from a request matches no room."
    keywords: ["equals", "==", "attendant"]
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

        public List<Integer> roomsLeftFor(String attendant) {
            return rooms.findDirty().stream()
                    .filter(room -> attendant == room.attendant())
                    .map(Room::number)
                    .toList();
        }
    }
