using System.Globalization;

/// <summary>A number's last digit reaches fingerprints and snapshots, so it must be JavaScript's.</summary>
static class NumberChecks
{
    public static IEnumerable<(string, Action)> In(string file) =>
        from line in File.ReadLines(file)
        let parts = line.Split(' ')
        select (parts[0], (Action)(() => Compare(parts[0], parts[1], parts[2])));

    private static void Compare(string text, string bits, string written)
    {
        var number = BitConverter.Int64BitsToDouble(long.Parse(bits, CultureInfo.InvariantCulture));
        var brain = ApiChecks.Load($$""" "blackboard": { "n": { "type": "number", "default": {{text}} } } """);
        Check.Equal(("read", brain.CreateAgent().Get("n").Number == number), ("read", true));
        Check.Equal(((Value)number).ToString(), written);
    }
}
