using System.Globalization;

if (args[0] == "--link") return LinkDriver.Serve(int.Parse(args[1]));
if (args[0] == "--domain") return LinkChecks.LinkAndReturn(int.Parse(args[1]));

// Takes folders of conformance cases, and runs in its own folder.
var cases = args
    .SelectMany(folder => Directory.GetFiles(folder, "*.json").Order())
    .SelectMany(file => JsonNode.Parse(File.ReadAllText(file))!.AsArray())
    .Select(testCase => testCase!.AsObject())
    .ToList();
var senseCases = cases.FindAll(SensesCases.IsOne);
cases.RemoveAll(SensesCases.IsOne);

// Cloned rather than named, since a machine without ICU has no other culture.
var decimalComma = (CultureInfo)CultureInfo.InvariantCulture.Clone();
decimalComma.NumberFormat.NumberDecimalSeparator = ",";
decimalComma.NumberFormat.NumberGroupSeparator = ".";
decimalComma.NumberFormat.NegativeSign = "\u2212";
decimalComma.NumberFormat.PositiveInfinitySymbol = "\u221e";

var failures = 0;
foreach (var culture in new[] { CultureInfo.InvariantCulture, decimalComma })
{
    CultureInfo.CurrentCulture = culture;
    Run(
        $"conformance cases, with a half written {0.5}",
        cases.Select(testCase => ((string)testCase["name"]!, (Action)(() => CaseCheck.Run(testCase)))));
}
Run("checks of the C# API", ApiChecks.All.Concat(GroupChecks.All));
if (senseCases.Count > 0)
{
    Run("sense cases", senseCases.Select(testCase => ((string)testCase["name"]!, (Action)(() => SensesCases.Run(testCase)))));
    Run("checks of the senses", SensesChecks.All);
}
Run("frozen brains and snapshots", FrozenChecks.In("../../schemas/versions"));
Run("numbers, read and written as in JavaScript", NumberChecks.In("../numbers.txt"));
Run("checks of the live link", LinkChecks.All);
Run("checks for allocation", AllocationChecks.Over(cases));
Console.WriteLine($"Measured {AllocationChecks.Bytes} bytes allocated in {AllocationChecks.Ticks} ticks");
return failures == 0 ? 0 : 1;

void Run(string title, IEnumerable<(string Name, Action Check)> checks)
{
    var (passed, count) = (0, 0);
    foreach (var (name, check) in checks)
    {
        count++;
        try
        {
            check();
            passed++;
        }
        catch (Exception error)
        {
            Console.WriteLine($"FAILED {name}: {(error is CheckFailure ? error.Message : error)}");
        }
    }
    Console.WriteLine($"Passed {passed} of {count} {title}");
    failures += count == 0 ? 1 : count - passed;
}
