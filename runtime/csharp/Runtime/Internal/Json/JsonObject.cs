using System.Globalization;

namespace Switchpoint.Internal
{
    /// <summary>Orders its fields as JavaScript does: whole numbers ascending, then the rest as written.</summary>
    internal sealed class JsonObject : OrderedMap<object>
    {
        protected override int PlaceFor(string name)
        {
            var index = AsIndex(name);
            var place = Count;
            while (place > 0 && index < uint.MaxValue && AsIndex(Names[place - 1]) > index) place--;
            return place;
        }

        private static uint AsIndex(string name) =>
            uint.TryParse(name, NumberStyles.None, CultureInfo.InvariantCulture, out var index)
            && index.ToString(CultureInfo.InvariantCulture) == name
                ? index
                : uint.MaxValue;
    }
}
