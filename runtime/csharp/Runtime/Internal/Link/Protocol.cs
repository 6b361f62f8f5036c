namespace Switchpoint.Internal
{
    /// <summary>The live link's constants. docs/link-protocol.md explains its messages.</summary>
    internal static class Protocol
    {
        public const double Version = 1;
        public const int WrongCode = 4001;
        public const int WrongMessage = 4002;

        public const int MostGameMessageBytes = 1 << 20;
        public const int MostEditorMessageBytes = 1 << 24;
        public const int MostAgents = 500;
        public const int MostEvents = 20_000;
        public const int MostRecords = 1000;
        private const int LongestText = 200;

        /// <summary>For a name or a value.</summary>
        public static string Shortened(string text) => Cut(text, LongestText);

        /// <summary>For a reason that the editor shows.</summary>
        public static string ShortenedReason(string text) => Cut(text, 10 * LongestText);

        private static string Cut(string text, int length) => text.Length > length ? text[..length] : text;
    }
}
