namespace Switchpoint.Internal
{
    /// <summary>A group's shared keys as JSON. Claims and events are in its members' snapshots.</summary>
    internal static class GroupSnapshot
    {
        private const string Format = "switchpoint-group";

        public static string Write(JsonObject keys) =>
            Json.Stringify(Json.ObjectOf(("format", Format), ("version", SnapshotWriter.Version), ("keys", keys)));

        /// <summary>Gives each saved key, having checked that it is sound.</summary>
        public static OrderedMap<JsonObject> Open(string text)
        {
            if (OpenedSnapshot.Parse(text) is not JsonObject snapshot || snapshot["format"] is not Format)
                throw new SnapshotException("it is not a snapshot of a group");
            if (snapshot["version"] is not SnapshotWriter.Version)
                throw new SnapshotException($"its version is {Wording.DescribeJson(snapshot["version"])}");
            return OpenedSnapshot.Section(snapshot, "keys").Map((name, saved) => saved switch
            {
                JsonObject key => DeclaredKey.IsSound(key)
                    ? key
                    : throw OpenedSnapshot.Wrong(name, key["value"]),
                _ => throw OpenedSnapshot.Wrong(name, saved),
            });
        }
    }
}
