// The classroom assignment, done as a student would do it. students.test.js changes single lines to make other games.

import java.io.FileReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Scanner;
import java.util.TreeSet;

public class Game {
    static final List<String> DIRECTIONS = List.of("north", "east", "south", "west");

    record Obstacle(String description, String remedy, String refusal, String success) {}

    static class Room {
        String description;
        final int[] exits = new int[4];
        final List<String> items = new ArrayList<>();
        Obstacle obstacle;
        String treasure;
    }

    static Room[] rooms;
    static Room here;
    static final Collection<String> inventory = new TreeSet<>();
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] arguments) throws IOException {
        read(new Scanner(new FileReader("gameData")));
        System.out.println("Welcome! You can go north, east, south or west, take things, and see your inventory.");
        here = rooms[1];
        describe(here);
        while (true) {
            System.out.print("What now? ");
            obey(keyboard.nextLine());
        }
    }

    static void obey(String command) {
        if (DIRECTIONS.contains(command)) {
            go(command);
        } else if (command.startsWith("take ")) {
            take(command.substring(5));
        } else if (command.equals("inventory")) {
            System.out.println("You carry: " + inventory);
        } else {
            System.out.println("Pardon?");
        }
    }

    static void go(String direction) {
        int exit = here.exits[DIRECTIONS.indexOf(direction)];
        if (exit == -1) {
            System.out.println("You cannot go that way.");
            return;
        }
        System.out.println("Moving " + Character.toUpperCase(direction.charAt(0)) + direction.substring(1));
        Room next = rooms[exit];
        describe(next);
        if (!getsPast(next)) return;
        here = next;
        if (here.treasure != null) {
            System.out.println("You have found " + here.treasure + " You win!");
            System.exit(0);
        }
    }

    static boolean getsPast(Room room) {
        Obstacle obstacle = room.obstacle;
        if (obstacle == null) return true;
        if (!inventory.contains(obstacle.remedy)) {
            System.out.println(obstacle.refusal);
            return false;
        }
        System.out.println(obstacle.success);
        room.obstacle = null;
        return true;
    }

    static void take(String item) {
        if (here.items.remove(item)) {
            inventory.add(item);
            System.out.println("Taken.");
        } else {
            System.out.println("That is not here.");
        }
    }

    static void describe(Room room) {
        System.out.println(room.description);
        for (String item : room.items) System.out.println("You see " + item + ".");
        if (room.obstacle != null) System.out.println("Look out! " + room.obstacle.description);
    }

    static void read(Scanner file) {
        rooms = new Room[number(file) + 1];
        for (int count = 1; count < rooms.length; count++) {
            Room room = new Room();
            rooms[number(file)] = room;
            room.description = file.nextLine();
            for (int direction = 0; direction < 4; direction++) room.exits[direction] = number(file);
            for (int items = number(file); items > 0; items--) room.items.add(file.nextLine());
        }
        for (int obstacles = number(file); obstacles > 0; obstacles--) {
            rooms[number(file)].obstacle = new Obstacle(file.nextLine(), file.nextLine(), file.nextLine(), file.nextLine());
        }
        rooms[number(file)].treasure = file.nextLine();
    }

    static int number(Scanner file) {
        int number = file.nextInt();
        file.nextLine();
        return number;
    }
}
