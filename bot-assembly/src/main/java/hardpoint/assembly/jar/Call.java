package hardpoint.assembly.jar;

/** A call or a method reference, by its owner's internal name. */
record Call(String owner, String name, String descriptor) {
    boolean isConstructor() {
        return name.equals("<init>");
    }

    /** The name with the descriptor. */
    String signature() {
        return name + descriptor;
    }

    @Override
    public String toString() {
        String type = Renames.shown(owner);
        return isConstructor() ? "new " + type : type + "." + name;
    }
}
