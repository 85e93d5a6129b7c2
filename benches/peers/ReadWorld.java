import java.io.FileReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Reads a world as a classroom program does, with a Scanner, and prints its counts. It judges nothing. */
public final class ReadWorld {
    private static final class Room {
        String description;
        final int[] exits = new int[4];
        final List<String> items = new ArrayList<>();
        String[] obstacle;
        String treasure;
    }

    private static int number(Scanner input) {
        int number = input.nextInt();
        input.nextLine();
        return number;
    }

    public static void main(String[] arguments) throws IOException {
        try (Scanner input = new Scanner(new FileReader(arguments[0]))) {
            Room[] rooms = new Room[number(input) + 1];
            for (int count = 1; count < rooms.length; count++) {
                Room room = new Room();
                rooms[number(input)] = room;
                room.description = input.nextLine();
                for (int side = 0; side < room.exits.length; side++) {
                    room.exits[side] = number(input);
                }
                for (int left = number(input); left > 0; left--) {
                    room.items.add(input.nextLine());
                }
            }
            int obstacles = number(input);
            for (int count = 0; count < obstacles; count++) {
                Room room = rooms[number(input)];
                room.obstacle = new String[] {input.nextLine(), input.nextLine(), input.nextLine(), input.nextLine()};
            }
            Room last = rooms[number(input)];
            last.treasure = input.nextLine();
            System.out.println((rooms.length - 1) + " rooms, " + obstacles + " obstacles, " + last.treasure);
        }
    }
}
